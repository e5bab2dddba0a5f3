package hdu.search;

// public class Wrong {
class Helper { public static class Inner {} }

public final class Rescue {
    static int depth(int n) { return n == 0 ? 1 : depth(n - 1); }

    public static void main(String[] args) {
        // Garbage is not memory in use.
        for (int i = 0; i < 500; i++) args = new String[100000];
        System.out.println(depth(200000));
    }
}
