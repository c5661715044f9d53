package org.xml.sax.ext;

import org.xml.sax.Locator;
import org.xml.sax.helpers.LocatorImpl;

/** A place with a version and an encoding, which can be kept and changed. */
public class Locator2Impl extends LocatorImpl implements Locator2 {
    private String encoding;
    private String version;

    public Locator2Impl() {}

    public Locator2Impl(Locator locator) {
        super(locator);
        if (locator instanceof Locator2) {
            version = ((Locator2) locator).getXMLVersion();
            encoding = ((Locator2) locator).getEncoding();
        }
    }

    public String getXMLVersion() {
        return version;
    }

    public void setXMLVersion(String version) {
        this.version = version;
    }

    public String getEncoding() {
        return encoding;
    }

    public void setEncoding(String encoding) {
        this.encoding = encoding;
    }
}
