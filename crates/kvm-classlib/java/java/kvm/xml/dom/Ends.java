package java.kvm.xml.dom;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import org.w3c.dom.ls.LSInput;
import org.w3c.dom.ls.LSOutput;

/** Where a document is loaded from, and saved to. */
final class Ends {
    private Ends() {}

    static final class In implements LSInput {
        private Reader characterStream;
        private InputStream byteStream;
        private String stringData;
        private String systemId;
        private String publicId;
        private String baseURI;
        private String encoding;
        private boolean isCertified;

        public Reader getCharacterStream() {
            return characterStream;
        }

        public void setCharacterStream(Reader reader) {
            characterStream = reader;
        }

        public InputStream getByteStream() {
            return byteStream;
        }

        public void setByteStream(InputStream in) {
            byteStream = in;
        }

        public String getStringData() {
            return stringData;
        }

        public void setStringData(String value) {
            stringData = value;
        }

        public String getSystemId() {
            return systemId;
        }

        public void setSystemId(String value) {
            systemId = value;
        }

        public String getPublicId() {
            return publicId;
        }

        public void setPublicId(String value) {
            publicId = value;
        }

        public String getBaseURI() {
            return baseURI;
        }

        public void setBaseURI(String value) {
            baseURI = value;
        }

        public String getEncoding() {
            return encoding;
        }

        public void setEncoding(String value) {
            encoding = value;
        }

        public boolean getCertifiedText() {
            return isCertified;
        }

        public void setCertifiedText(boolean value) {
            isCertified = value;
        }
    }

    static final class Out implements LSOutput {
        private Writer characterStream;
        private OutputStream byteStream;
        private String systemId;
        private String encoding;

        public Writer getCharacterStream() {
            return characterStream;
        }

        public void setCharacterStream(Writer writer) {
            characterStream = writer;
        }

        public OutputStream getByteStream() {
            return byteStream;
        }

        public void setByteStream(OutputStream out) {
            byteStream = out;
        }

        public String getSystemId() {
            return systemId;
        }

        public void setSystemId(String value) {
            systemId = value;
        }

        public String getEncoding() {
            return encoding;
        }

        public void setEncoding(String value) {
            encoding = value;
        }
    }
}
