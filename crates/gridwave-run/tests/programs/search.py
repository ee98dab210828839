from collections import deque

n = int(input())
dist = [0, 0, 0]
q = deque([0])
while q:  # loop
    x = q.popleft()
    if n < 1 or x + 1 < n:  # test
        dist[(x + 1) % 3] = x + 1  # write
        q.append(x + 1)
print(dist[2])
