// no-stress: allocates millions of objects
import static probe.Trials.anyInt;
import static probe.Trials.anyLong;
import static probe.Trials.below;
import static probe.Trials.run;

/** Seeded random operations on StringBuilder and StringBuffer. */
public class RandomBuilders extends RandomStrings {
    static StringBuilder builder() {
        return new StringBuilder(text());
    }

    static StringBuffer buffer() {
        return new StringBuffer(text());
    }

    /** HotSpot's builders grow differently when they first meet a character beyond Latin-1. */
    static String plain() {
        return "x".repeat(below(50));
    }

    public static void main(String[] args) {
        run("builder append", COUNT, () -> builder().append(text()).append(anyLong()).append(anyInt()));
        run("builder append range", COUNT, () -> builder().append(text(), index(), index()));
        run("builder append chars", COUNT, () -> builder().append(text().toCharArray(), index(), index()));
        run("builder appendCodePoint", COUNT, () -> builder().appendCodePoint(codePoint()));
        run("builder insert", COUNT, () -> builder().insert(index(), text(3)).insert(index(), anyInt()));
        run("builder insert range", COUNT, () -> builder().insert(index(), text(), index(), index()));
        run("builder insert chars", COUNT, () -> builder().insert(index(), text().toCharArray(), index(), index()));
        run("builder delete", COUNT, () -> builder().delete(index(), index()));
        run("builder deleteCharAt", COUNT, () -> builder().deleteCharAt(index()));
        run("builder replace", COUNT, () -> builder().replace(index(), index(), text(3)));
        run("builder reverse", COUNT, () -> builder().reverse());
        run("builder charAt", COUNT, () -> builder().charAt(index()));
        run("builder substring", COUNT, () -> builder().substring(index(), index()));
        run("builder indexOf", COUNT,
                () -> builder().indexOf(text(1), index()) + " " + builder().lastIndexOf(text(1), index()));
        run("builder compareTo", COUNT, () -> builder().compareTo(builder()));
        run("builder capacity", COUNT, () -> new StringBuilder(plain()).append(plain()).append(anyLong()).capacity());
        run("buffer append", COUNT, () -> buffer().append(text()).append(anyLong()).append(anyInt()));
        run("buffer append range", COUNT, () -> buffer().append(text(), index(), index()));
        run("buffer append chars", COUNT, () -> buffer().append(text().toCharArray(), index(), index()));
        run("buffer appendCodePoint", COUNT, () -> buffer().appendCodePoint(codePoint()));
        run("buffer insert", COUNT, () -> buffer().insert(index(), text(3)).insert(index(), anyInt()));
        run("buffer insert range", COUNT, () -> buffer().insert(index(), text(), index(), index()));
        run("buffer insert chars", COUNT, () -> buffer().insert(index(), text().toCharArray(), index(), index()));
        run("buffer delete", COUNT, () -> buffer().delete(index(), index()));
        run("buffer deleteCharAt", COUNT, () -> buffer().deleteCharAt(index()));
        run("buffer replace", COUNT, () -> buffer().replace(index(), index(), text(3)));
        run("buffer reverse", COUNT, () -> buffer().reverse());
        run("buffer charAt", COUNT, () -> buffer().charAt(index()));
        run("buffer substring", COUNT, () -> buffer().substring(index(), index()));
        run("buffer indexOf", COUNT,
                () -> buffer().indexOf(text(1), index()) + " " + buffer().lastIndexOf(text(1), index()));
        run("buffer compareTo", COUNT, () -> buffer().compareTo(buffer()));
        run("buffer capacity", COUNT, () -> new StringBuffer(plain()).append(plain()).append(anyLong()).capacity());
    }
}
