package java.nio.file.attribute;

/** A group of the attributes of a store. */
public interface FileStoreAttributeView extends AttributeView {}
