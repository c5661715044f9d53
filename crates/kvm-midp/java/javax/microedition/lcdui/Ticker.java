package javax.microedition.lcdui;

import java.util.Objects;

/** Text that runs across the top of a displayable. */
public class Ticker {
    private String text;

    public Ticker(String text) {
        this.text = Objects.requireNonNull(text);
    }

    public String getString() {
        return text;
    }

    public void setString(String text) {
        this.text = Objects.requireNonNull(text);
    }
}
