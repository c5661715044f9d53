package org.xml.sax.ext;

import java.util.Arrays;
import org.xml.sax.Attributes;
import org.xml.sax.helpers.AttributesImpl;

/** Attributes that can be changed, with whether each was declared and written. */
public class Attributes2Impl extends AttributesImpl implements Attributes2 {
    private static final int UNDECLARED = 1;
    private static final int DEFAULTED = 2;

    /** It has no initialiser, since the constructor of the superclass fills it. */
    private byte[] flags;

    public Attributes2Impl() {}

    public Attributes2Impl(Attributes attributes) {
        super(attributes);
    }

    private int checked(int index) {
        if (index < 0 || index >= getLength()) {
            throw new ArrayIndexOutOfBoundsException("No attribute at index: " + index);
        }
        if (flags == null || flags.length < getLength()) {
            flags = Arrays.copyOf(flags == null ? new byte[0] : flags, getLength() * 2);
        }
        return index;
    }

    private int find(String uri, String localName) {
        int index = getIndex(uri, localName);
        if (index < 0) {
            throw new IllegalArgumentException("No such attribute: local=" + localName + ", namespace=" + uri);
        }
        return index;
    }

    private int find(String qName) {
        int index = getIndex(qName);
        if (index < 0) {
            throw new IllegalArgumentException("No such attribute: " + qName);
        }
        return index;
    }

    private boolean lacks(int index, int flag) {
        checked(index);
        return (flags[index] & flag) == 0;
    }

    private void mark(int index, int flag, boolean isSet) {
        checked(index);
        flags[index] = (byte) (isSet ? flags[index] | flag : flags[index] & ~flag);
    }

    public boolean isDeclared(int index) {
        return lacks(index, UNDECLARED);
    }

    public boolean isDeclared(String uri, String localName) {
        return lacks(find(uri, localName), UNDECLARED);
    }

    public boolean isDeclared(String qName) {
        return lacks(find(qName), UNDECLARED);
    }

    public boolean isSpecified(int index) {
        return lacks(index, DEFAULTED);
    }

    public boolean isSpecified(String uri, String localName) {
        return lacks(find(uri, localName), DEFAULTED);
    }

    public boolean isSpecified(String qName) {
        return lacks(find(qName), DEFAULTED);
    }

    public void setDeclared(int index, boolean value) {
        mark(index, UNDECLARED, !value);
    }

    public void setSpecified(int index, boolean value) {
        mark(index, DEFAULTED, !value);
    }

    @Override
    public void setAttributes(Attributes attributes) {
        super.setAttributes(attributes);
        Attributes2 rich = attributes instanceof Attributes2 ? (Attributes2) attributes : null;
        for (int i = 0; i < getLength(); i++) {
            mark(i, UNDECLARED, rich != null ? !rich.isDeclared(i) : "CDATA".equals(attributes.getType(i)));
            mark(i, DEFAULTED, rich != null && !rich.isSpecified(i));
        }
    }

    @Override
    public void addAttribute(String uri, String localName, String qName, String type, String value) {
        super.addAttribute(uri, localName, qName, type, value);
        mark(getLength() - 1, UNDECLARED, "CDATA".equals(type));
        mark(getLength() - 1, DEFAULTED, false);
    }

    @Override
    public void removeAttribute(int index) {
        super.removeAttribute(index);
        System.arraycopy(flags, index + 1, flags, index, getLength() - index);
    }
}
