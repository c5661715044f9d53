// library: libbsh-java bsh.jar
// input: stock.bsh
// args: stock.bsh
// no-rom: a script can name any class

/** BeanShell's own command, on a script that calls the library and implements one of its interfaces. */
public class BeanShell {
    public static void main(String[] args) {
        bsh.Interpreter.main(args);
    }
}
