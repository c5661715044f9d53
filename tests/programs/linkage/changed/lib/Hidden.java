package lib;

class Hidden {
    public static void call() {}
}
