package java.nio.file.attribute;

/** A named group of attributes. */
public interface AttributeView {
    String name();
}
