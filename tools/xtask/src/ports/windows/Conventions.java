/** Prints the separators of the platform, then each argument. */
public class Conventions {
    public static void main(String[] args) {
        System.out.println(System.getProperty("path.separator") + " " + System.getProperty("file.separator"));
        for (String argument : args) {
            System.out.println(argument);
        }
    }
}
