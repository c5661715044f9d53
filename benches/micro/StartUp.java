/** What it costs to start, load one class and print one line. */
public class StartUp {
    public static void main(String[] args) {
        System.out.println("Hello, world");
    }
}
