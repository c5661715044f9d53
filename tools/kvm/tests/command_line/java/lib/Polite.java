package lib;

public interface Polite {
    static String greeting(Polite speaker) {
        return speaker.word();
    }

    private String word() {
        return "hello";
    }
}
