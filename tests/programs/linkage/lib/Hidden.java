package lib;

/** No longer public when the programs run. */
public class Hidden {
    public static void call() {}
}
