/** A program for the example {@code run_jar}. */
public class Greeter {
    public static void main(String[] names) {
        for (String name : names) {
            System.out.println(greeting(name));
        }
    }

    static String greeting(String name) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("a name is needed");
        }
        return "Hello, " + name + "!";
    }
}
