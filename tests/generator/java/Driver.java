/** {@code Driver run|verify FIRST END}: runs the generated classes in that range, or says which of them link. */
public final class Driver {
    private Driver() {}

    public static void main(String[] args) throws ReflectiveOperationException {
        for (int seed = Integer.parseInt(args[1]); seed < Integer.parseInt(args[2]); seed++) {
            String name = "Generated".concat(Integer.toString(seed));
            if (args[0].equals("run")) {
                ((Runnable) Support.instance(name)).run();
            } else {
                verify(name);
            }
        }
    }

    private static void verify(String name) throws ClassNotFoundException {
        try {
            Class.forName(name);
            System.out.println("accepted");
        } catch (LinkageError refusal) {
            System.out.println(refusal.toString().replace('\n', ' '));
        }
    }
}
