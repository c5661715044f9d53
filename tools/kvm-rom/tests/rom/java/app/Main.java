package app;

import java.io.IOException;
import java.io.InputStream;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(new Square().area() + " a string constant");
        for (String name : args) {
            System.out.println(name.endsWith(".txt") ? read(name) : create(name));
        }
    }

    static String read(String name) throws IOException {
        try (InputStream in = Main.class.getResourceAsStream(name)) {
            return in == null ? "no resource" : new String(in.readAllBytes(), "UTF-8");
        }
    }

    @SuppressWarnings("deprecation")
    static String create(String name) throws ReflectiveOperationException {
        try {
            return Class.forName("app." + name).newInstance().toString();
        } catch (ClassNotFoundException absent) {
            return "no class";
        }
    }

    public static int twice(int value) {
        return 2 * value;
    }
}
