package javax.xml.validation;

import org.w3c.dom.TypeInfo;

/** The types that a validator has given to the current element and its attributes. */
public abstract class TypeInfoProvider {
    protected TypeInfoProvider() {}

    public abstract TypeInfo getElementTypeInfo();

    public abstract TypeInfo getAttributeTypeInfo(int index);

    public abstract boolean isIdAttribute(int index);

    public abstract boolean isSpecified(int index);
}
