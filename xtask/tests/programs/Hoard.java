class Hoard { public static void main(String[] a) { System.out.println(new int[30 << 20].length); } }
