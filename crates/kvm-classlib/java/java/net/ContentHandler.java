package java.net;

import java.io.IOException;

/** Makes an object of what a connection gives. */
public abstract class ContentHandler {
    public ContentHandler() {
    }

    public abstract Object getContent(URLConnection connection) throws IOException;

    @SuppressWarnings("rawtypes")
    public Object getContent(URLConnection connection, Class[] classes) throws IOException {
        Object content = getContent(connection);
        for (Class<?> wanted : classes) {
            if (wanted.isInstance(content)) {
                return content;
            }
        }
        return null;
    }
}
