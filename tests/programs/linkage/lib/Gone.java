package lib;

/** Deleted after the programs are compiled. */
public class Gone {
    public static int field;

    public static void call() {}
}
