// library: librhino-java js.jar
// input: maze.js maze.txt
// args: -version 200 maze.js maze.txt
// no-rom: it defines classes

/** Rhino's own shell, which compiles the script to classes and loads them. */
public class RhinoShell {
    public static void main(String[] args) {
        org.mozilla.javascript.tools.shell.Main.main(args);
    }
}
