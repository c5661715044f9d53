package app;

import java.util.Vector;

/** Does what its first argument says, or else prints its arguments. */
public class Main {
    public static void main(String[] args) {
        switch (args.length == 0 ? "" : args[0]) {
            case "property" -> System.out.println(System.getProperty(args[1]));
            case "library" -> System.out.println(lib.Helper.name());
            case "assert" -> {
                assert false : "checked";
                System.out.println("unchecked");
            }
            case "exit" -> {
                System.out.print("unfinished line");
                System.exit(Integer.parseInt(args[1]));
            }
            case "throw" -> throw new IllegalStateException("on purpose");
            case "variable" -> System.out.println(System.getenv(args[1]));
            case "heap" -> System.out.println(kilobytesThatFit());
            case "stack" -> System.out.println(framesThatFit(0));
            case "flood" -> {
                while (!System.out.checkError()) {
                    System.out.println("more");
                }
            }
            default -> {
                System.out.print("arguments:");
                for (String argument : args) {
                    System.out.print(" [" + argument + "]");
                }
                System.out.println();
            }
        }
    }

    private static int kilobytesThatFit() {
        Vector<byte[]> kept = new Vector<>();
        try {
            while (true) {
                kept.addElement(new byte[1024]);
            }
        } catch (OutOfMemoryError e) {
            int count = kept.size();
            kept.removeAllElements();
            return count;
        }
    }

    private static int framesThatFit(int depth) {
        try {
            return framesThatFit(depth + 1);
        } catch (StackOverflowError e) {
            return depth;
        }
    }
}
