import java.util.Scanner;

/** Reads a line, and prints it in upper case with its length. */
public class Shout {
    public static void main(String[] args) {
        String line = new Scanner(System.in).nextLine().trim();
        System.out.println(line.toUpperCase() + line.length());
    }
}
