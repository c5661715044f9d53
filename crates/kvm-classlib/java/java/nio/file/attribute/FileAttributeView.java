package java.nio.file.attribute;

/** A group of the attributes of a file. */
public interface FileAttributeView extends AttributeView {}
