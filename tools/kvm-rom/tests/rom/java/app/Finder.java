package app;

public class Finder {
    public static void main(String[] args) throws ClassNotFoundException {
        System.out.println(Class.forName("app.Plugin").getName());
    }
}
