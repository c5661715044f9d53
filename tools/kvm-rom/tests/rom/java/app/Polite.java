package app;

public class Polite {
    interface Greeter {
        private String word() {
            return "hello";
        }
    }

    public static void main(String[] args) {
        Greeter greeter = new Greeter() {};
        System.out.println(greeter.word());
    }
}
