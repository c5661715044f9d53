package javax.security.auth.callback;

import java.io.Serializable;

/** Asks for a user's name. */
public class NameCallback implements Callback, Serializable {
    private final String prompt;
    private String defaultName;
    private String inputName;

    public NameCallback(String prompt) {
        this.prompt = checked(prompt);
    }

    public NameCallback(String prompt, String defaultName) {
        this(prompt);
        this.defaultName = checked(defaultName);
    }

    private static String checked(String text) {
        if (text == null || text.isEmpty()) {
            throw new IllegalArgumentException();
        }
        return text;
    }

    public String getPrompt() {
        return prompt;
    }

    public String getDefaultName() {
        return defaultName;
    }

    public void setName(String name) {
        inputName = name;
    }

    public String getName() {
        return inputName;
    }
}
