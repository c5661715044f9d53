// no-rom: it puts the names of its classes together

/** Reads, parses and links classes, and runs none of their methods. */
public class Parsing {
    public static void main(String[] args) throws ClassNotFoundException {
        int letters = 0;
        for (int i = 100; i < 300; i++) {
            letters += Class.forName("corpus.Sample" + i).getName().length();
        }
        System.out.println(letters);
    }
}
