package javax.xml.stream;

/** Chooses events by the state of a reader. */
public interface StreamFilter {
    boolean accept(XMLStreamReader reader);
}
