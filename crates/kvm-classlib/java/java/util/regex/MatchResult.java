package java.util.regex;

import java.util.Map;

/** The bounds and text of a match and of its groups. A group that took no part has the bounds -1 and no text. */
public interface MatchResult {
    int start();

    int start(int group);

    int end();

    int end(int group);

    String group();

    String group(int group);

    int groupCount();

    default int start(String name) {
        return start(Match.numberOf(name, this));
    }

    default int end(String name) {
        return end(Match.numberOf(name, this));
    }

    default String group(String name) {
        return group(Match.numberOf(name, this));
    }

    default Map<String, Integer> namedGroups() {
        throw new UnsupportedOperationException("namedGroups()");
    }

    default boolean hasMatch() {
        throw new UnsupportedOperationException("hasMatch()");
    }
}
