package app;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Prints what it was started with. */
public class Tell {
    public static void main(String[] args) throws IOException {
        List<String> notes = new ArrayList<>();
        for (URL note : Collections.list(ClassLoader.getSystemResources("note.txt"))) {
            try (InputStream in = note.openStream()) {
                notes.add(new String(in.readAllBytes()));
            }
        }
        System.out.println(System.getProperty("greeting") + " " + Tell.class.desiredAssertionStatus() + " " + List.of(args) + " " + notes);
    }
}
