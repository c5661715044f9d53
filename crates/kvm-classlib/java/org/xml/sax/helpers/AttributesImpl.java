package org.xml.sax.helpers;

import java.util.Arrays;
import org.xml.sax.Attributes;

/** Attributes that can be kept and changed. */
public class AttributesImpl implements Attributes {
    // The strings of one attribute.
    private static final int NAMESPACE = 0;
    private static final int LOCAL_NAME = 1;
    private static final int Q_NAME = 2;
    private static final int TYPE = 3;
    private static final int VALUE = 4;
    private static final int WIDTH = 5;

    private String[] data;
    private int length;

    public AttributesImpl() {}

    public AttributesImpl(Attributes attributes) {
        setAttributes(attributes);
    }

    private String get(int index, int part) {
        return index >= 0 && index < length ? data[index * WIDTH + part] : null;
    }

    private int start(int index) {
        if (index < 0 || index >= length) {
            throw new ArrayIndexOutOfBoundsException("Attempt to modify attribute at illegal index: " + index);
        }
        return index * WIDTH;
    }

    public int getLength() {
        return length;
    }

    public String getURI(int index) {
        return get(index, NAMESPACE);
    }

    public String getLocalName(int index) {
        return get(index, LOCAL_NAME);
    }

    public String getQName(int index) {
        return get(index, Q_NAME);
    }

    public String getType(int index) {
        return get(index, TYPE);
    }

    public String getValue(int index) {
        return get(index, VALUE);
    }

    private int find(String uri, String localName) {
        for (int i = 0; i < length; i++) {
            if (data[i * WIDTH + NAMESPACE].equals(uri) && data[i * WIDTH + LOCAL_NAME].equals(localName)) {
                return i;
            }
        }
        return -1;
    }

    private int find(String qName) {
        for (int i = 0; i < length; i++) {
            if (data[i * WIDTH + Q_NAME].equals(qName)) {
                return i;
            }
        }
        return -1;
    }

    public int getIndex(String uri, String localName) {
        return find(uri, localName);
    }

    public int getIndex(String qName) {
        return find(qName);
    }

    public String getType(String uri, String localName) {
        return get(find(uri, localName), TYPE);
    }

    public String getType(String qName) {
        return get(find(qName), TYPE);
    }

    public String getValue(String uri, String localName) {
        return get(find(uri, localName), VALUE);
    }

    public String getValue(String qName) {
        return get(find(qName), VALUE);
    }

    public void clear() {
        if (length > 0) {
            Arrays.fill(data, 0, length * WIDTH, null);
        }
        length = 0;
    }

    public void setAttributes(Attributes attributes) {
        clear();
        for (int i = 0, count = attributes.getLength(); i < count; i++) {
            append(attributes.getURI(i), attributes.getLocalName(i), attributes.getQName(i), attributes.getType(i),
                    attributes.getValue(i));
        }
    }

    public void addAttribute(String uri, String localName, String qName, String type, String value) {
        append(uri, localName, qName, type, value);
    }

    private void append(String uri, String localName, String qName, String type, String value) {
        if (data == null || data.length == length * WIDTH) {
            data = data == null ? new String[4 * WIDTH] : Arrays.copyOf(data, data.length * 2);
        }
        put(length++ * WIDTH, uri, localName, qName, type, value);
    }

    private void put(int start, String uri, String localName, String qName, String type, String value) {
        data[start + NAMESPACE] = uri;
        data[start + LOCAL_NAME] = localName;
        data[start + Q_NAME] = qName;
        data[start + TYPE] = type;
        data[start + VALUE] = value;
    }

    public void setAttribute(int index, String uri, String localName, String qName, String type, String value) {
        put(start(index), uri, localName, qName, type, value);
    }

    public void removeAttribute(int index) {
        int start = start(index);
        length--;
        System.arraycopy(data, start + WIDTH, data, start, length * WIDTH - start);
        put(length * WIDTH, null, null, null, null, null);
    }

    public void setURI(int index, String uri) {
        data[start(index) + NAMESPACE] = uri;
    }

    public void setLocalName(int index, String localName) {
        data[start(index) + LOCAL_NAME] = localName;
    }

    public void setQName(int index, String qName) {
        data[start(index) + Q_NAME] = qName;
    }

    public void setType(int index, String type) {
        data[start(index) + TYPE] = type;
    }

    public void setValue(int index, String value) {
        data[start(index) + VALUE] = value;
    }
}
