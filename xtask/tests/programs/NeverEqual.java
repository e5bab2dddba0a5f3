import java.util.*;

/** Only sorts Frogger's jumps, with a comparison that never says "equal". */
public class NeverEqual {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        for (int count = input.nextInt(); count > 0; count = input.nextInt()) {
            double[][] stones = new double[count][];
            Arrays.setAll(stones, i -> new double[] {input.nextInt(), input.nextInt()});
            List<Double> jumps = new ArrayList<>();
            for (double[] from : stones)
                for (double[] to : stones) jumps.add(Math.hypot(from[0] - to[0], from[1] - to[1]));
            jumps.sort((a, b) -> a < b ? -1 : 1);
        }
    }
}
