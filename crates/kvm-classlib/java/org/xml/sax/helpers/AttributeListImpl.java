package org.xml.sax.helpers;

import org.xml.sax.AttributeList;

/** Attributes of SAX 1 that can be kept and changed. */
public class AttributeListImpl implements AttributeList {
    private final AttributesImpl list = new AttributesImpl();

    public AttributeListImpl() {}

    public AttributeListImpl(AttributeList attributes) {
        setAttributeList(attributes);
    }

    public void setAttributeList(AttributeList attributes) {
        int count = attributes.getLength();
        clear();
        for (int i = 0; i < count; i++) {
            addAttribute(attributes.getName(i), attributes.getType(i), attributes.getValue(i));
        }
    }

    public void addAttribute(String name, String type, String value) {
        list.addAttribute("", "", name, type, value);
    }

    public void removeAttribute(String name) {
        int index = list.getIndex(name);
        if (index >= 0) {
            list.removeAttribute(index);
        }
    }

    public void clear() {
        list.clear();
    }

    public String getName(int index) {
        return list.getQName(index);
    }

    public int getLength() {
        return list.getLength();
    }

    public String getType(int index) {
        return list.getType(index);
    }

    public String getValue(int index) {
        return list.getValue(index);
    }

    public String getType(String name) {
        return list.getType(name);
    }

    public String getValue(String name) {
        return list.getValue(name);
    }
}
