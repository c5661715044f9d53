package java.kvm.xml.dom;

/** A node that holds a string. */
abstract class DataNode extends BaseNode {
    /** A builder after it has been appended to, so that doing so again and again takes linear time. It may be null. */
    CharSequence data;

    DataNode(DocumentNode owner, String data) {
        super(owner);
        this.data = data;
    }

    final String text() {
        return data == null ? "" : getData();
    }

    public final String getData() {
        return data == null ? null : (String) (data = data.toString());
    }

    public final void setData(String text) {
        checkWritable();
        data = text;
    }

    @Override
    public final String getNodeValue() {
        return getData();
    }

    @Override
    public final void setNodeValue(String text) {
        setData(text);
    }

    /** As on HotSpot, this is also what its list of children gives. */
    @Override
    public int getLength() {
        return data == null ? 0 : data.length();
    }

    private int end(int offset, int count) {
        if (offset < 0 || count < 0 || offset > getLength()) {
            throw Faults.index();
        }
        return offset + Math.min(count, getLength() - offset);
    }

    public final String substringData(int offset, int count) {
        return text().substring(offset, end(offset, count));
    }

    public final void appendData(String text) {
        checkWritable();
        data = (data instanceof StringBuilder ? (StringBuilder) data : new StringBuilder(text())).append(text == null
                ? "" : text);
    }

    public final void insertData(int offset, String text) {
        replaceData(offset, 0, text);
    }

    public final void deleteData(int offset, int count) {
        replaceData(offset, count, "");
    }

    public final void replaceData(int offset, int count, String text) {
        checkWritable();
        int end = end(offset, count);
        data = text().substring(0, offset) + text + text().substring(end);
    }
}
