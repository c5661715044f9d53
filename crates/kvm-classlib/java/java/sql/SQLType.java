package java.sql;

public interface SQLType {
    String getName();

    String getVendor();

    Integer getVendorTypeNumber();
}
