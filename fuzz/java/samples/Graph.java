package samples;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.List;

/** A serialisable object with fields of many types, which a stream must not be able to confuse. */
public class Graph implements Serializable {
    /** The status that tells the host of a forged reference. */
    private static final int FORGED = 0x6B766D;
    private static final long serialVersionUID = 1;

    boolean flag = true;
    char letter = 'x';
    long wide = 1L << 40;
    double real = 0.5;
    String text = "text";
    int[] numbers = {1, 2, 3};
    String[] texts = {text, null};
    Number number = 7;
    List<String> list;
    Thread.State state = Thread.State.NEW;
    Graph next = this;

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        checkTypes();
    }

    public final void checkTypes() {
        Object[] values = {text, numbers, texts, number, list, state, next};
        Class<?>[] types = {String.class, int[].class, String[].class, Number.class, List.class, Thread.State.class, Graph.class};
        for (int i = 0; i < values.length; i++) {
            if (values[i] != null && !types[i].isAssignableFrom(values[i].getClass())) {
                Runtime.getRuntime().halt(FORGED);
            }
        }
    }
}
