package javax.xml.validation;

/** Makes factories of schemas. Nothing uses it. */
public abstract class SchemaFactoryLoader {
    protected SchemaFactoryLoader() {}

    public abstract SchemaFactory newFactory(String language);
}
