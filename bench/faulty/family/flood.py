from collections import deque

r, c = map(int, input().split())
g = [list(input()) for _ in range(r)]
water = deque((i, j) for i in range(r) for j in range(c) if g[i][j] == "*")
hog = deque((i, j) for i in range(r) for j in range(c) if g[i][j] == "S")


def around(x, y):
    for nx, ny in ((x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1)):
        if 0 <= nx < r and 0 <= ny < c:
            yield nx, ny


def rise():
    for _ in range(len(water)):
        for x, y in around(*water.popleft()):
            if g[x][y] in ".S":
                g[x][y] = "*"
                water.append((x, y))


def walk():
    for _ in range(len(hog)):
        for x, y in around(*hog.popleft()):
            if g[x][y] == "D":
                print(t)
                exit()
            if g[x][y] == ".":
                g[x][y] = "S"
                hog.append((x, y))


t = 0
while hog:
    t += 1
    rise()
    walk()
print("KAKTUS")
