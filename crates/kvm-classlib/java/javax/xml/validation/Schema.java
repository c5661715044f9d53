package javax.xml.validation;

/** A compiled grammar. */
public abstract class Schema {
    protected Schema() {}

    public abstract Validator newValidator();

    public abstract ValidatorHandler newValidatorHandler();
}
