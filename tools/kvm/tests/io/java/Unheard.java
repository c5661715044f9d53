/** Tells on standard error whether writing to standard output has failed. */
public class Unheard {
    public static void main(String[] args) {
        System.err.println(System.out.checkError());
        System.out.print(args[0].equals("line") ? "lost\n" : "lost");
        System.err.println(System.out.checkError());
    }
}
