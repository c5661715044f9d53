package java.util.regex;

/** The bounds and text of a match and of its groups. A group that took no part has the bounds -1 and no text. */
public interface MatchResult {
    int start();

    int start(int group);

    int end();

    int end(int group);

    String group();

    String group(int group);

    int groupCount();
}
