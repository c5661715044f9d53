/** int, long, float and double operations on locals. */
public class Arithmetic {
    public static void main(String[] args) {
        int narrow = 1;
        long wide = 1;
        float single = 1;
        double precise = 1;
        for (int i = 1; i <= 200_000; i++) {
            narrow = (narrow * 31 + i ^ narrow >>> 7) - narrow / i + (narrow & 0xff) % 7;
            wide = (wide * 6364136223846793005L + narrow) ^ (wide >> 17) ^ (wide << 3);
            single = single * 0.5f + (byte) narrow;
            precise = precise / 1.25 - single + (int) (wide >>> 56);
        }
        System.out.println(narrow + " " + wide + " " + (int) single + " " + (long) precise);
    }
}
