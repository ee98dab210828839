// The input names a fault. Its line says so, with the kind and the cause that it must be given.
import java.util.*;

public class Main {
    static class Early {
        static int first = (new int[0])[0];  // initialiser: Crash => Crash OutOfBounds
    }

    static int dive(int depth) { return dive(depth + 1) + 1; }  // recursion: Hoard => Crash StackOverflow

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String fault = in.next();
        long count = 0;
        if (fault.equals("index")) new ArrayList<Integer>().get(1);  // index: Crash => Crash OutOfBounds
        if (fault.equals("library")) in.nextInt();  // library: Crash => Crash Other
        if (fault.equals("initialiser")) count = Early.first;
        if (fault.equals("recursion")) dive(0);
        if (fault.equals("spin")) while (count >= 0) count = (count + 1) % 7;  // spin: Hang => Hang Other
        if (fault.equals("flood")) while (count >= 0) System.out.println("debugging");  // flood: Hang => Hang Other
        if (fault.equals("hoard")) for (List<int[]> all = new ArrayList<>(); ; ) all.add(new int[9999]);  // hoard: Hoard => Hang OutOfMemory
        try {
            if (fault.equals("caught")) new java.io.FileReader("input.txt");  // caught: Crash => Crash MissingFile
        } catch (Exception error) {
            error.printStackTrace();
        }
    }
}
