import java.util.Scanner;

/** Prompts for a line, and prints it in upper case with its length. */
public class Shout {
    public static void main(String[] args) {
        System.out.print(">");
        String line = new Scanner(System.in).nextLine();
        System.out.println(line.toUpperCase() + line.length());
    }
}
