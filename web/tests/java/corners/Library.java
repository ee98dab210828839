import java.awt.Point;
import java.io.*;
import java.sql.Array;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.stream.*;
import javax.swing.*;

/** Boxing, sorting, collections, and the ways to read and to write. */
public class Library {
    public static void main(String[] arguments) throws IOException {
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        Integer small = 127, alike = 127, large = 128, other = 128;
        out.println((small == alike) + " " + (large == other) + large.equals(other) + Long.valueOf(1).equals(1));
        out.println(("ab" == "a" + "b") + " " + (new String("ab") == "ab") + (new String("ab").intern() == "ab"));

        Random random = new Random(1);
        int[] numbers = random.ints(500, -99, 99).toArray();
        List<int[]> pairs = new ArrayList<>();
        for (int at = 0; at < 100; at++) pairs.add(new int[] {numbers[at] % 5, at});
        pairs.sort(Comparator.<int[]>comparingInt(it -> it[0]).reversed());
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        heap.addAll(pairs);
        while (!heap.isEmpty()) out.print(heap.poll()[1] + " ");
        long[] longs = random.longs(60).toArray();
        Arrays.sort(numbers);
        Arrays.sort(longs);
        out.println(Arrays.deepToString(new Object[] {numbers, longs, pairs.toArray(new int[0][])}));
        out.println(Arrays.equals(numbers, numbers.clone()) + " " + Arrays.binarySearch(numbers, 0)
            + Arrays.equals(new boolean[9], new boolean[9]) + Arrays.compare(longs, Arrays.copyOf(longs, 70)));

        Map<Point, Integer> seen = new HashMap<>();
        for (int at = 0; at < 200; at++) seen.merge(new Point(at % 13, at % 7), 1, Integer::sum);
        out.println(seen);
        out.println(Arrays.stream(numbers).boxed()
            .collect(Collectors.groupingBy(it -> it % 4, TreeMap::new, Collectors.counting())).entrySet());
        out.println(Stream.of("b", "호수", "a", "b").distinct().sorted().map(String::toUpperCase).toList());
        Deque<Character> deque = new ArrayDeque<>(List.of('a', 'b'));
        Stack<Long> stack = new Stack<>();
        BlockingQueue<Integer> queue = new LinkedBlockingQueue<>(List.of(1, 2));
        Queue<Integer> linked = new LinkedList<>(List.of(3, 4));
        BitSet bits = new BitSet();
        deque.push('c');
        stack.push(4L);
        bits.set(60, 70);
        out.println(deque + " " + stack + queue.poll() + linked.poll() + bits + new AtomicInteger(1).addAndGet(2));

        Scanner scanner = new Scanner("3 -4 1,000\r\n2.5 9999999999 x\n\nL.X\n");
        out.println(scanner.nextInt() * scanner.nextInt() + scanner.nextInt() + "[" + scanner.nextLine() + "]");
        out.println(scanner.nextDouble() + " " + scanner.hasNextInt() + scanner.nextLong());
        try {
            scanner.nextInt();
        } catch (InputMismatchException misread) {
            out.println(scanner.next() + scanner.next() + scanner.hasNext());
        }
        StreamTokenizer tokens = new StreamTokenizer(new StringReader("12 ab"));
        out.println(tokens.nextToken() + " " + tokens.nval + Arrays.toString(" a  b ".split("\\s+")));
        out.println(new BufferedReader(new InputStreamReader(System.in)).lines().count() + "ab".repeat(2));
        out.println(String.format("%-4s|%b", new StringBuilder("호수😀").reverse(), Math.random() < 1));
        out.println(System.getProperty("no such property", "none") + Character.getNumericValue('7'));
        Runtime jvm = Runtime.getRuntime();
        out.println(jvm.freeMemory() <= jvm.totalMemory() && jvm.totalMemory() <= jvm.maxMemory());
        out.close();
    }
}
