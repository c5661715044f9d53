package java.beans;

/** A bean that knows whether it is being designed. */
public interface DesignMode {
    String PROPERTYNAME = "designTime";

    void setDesignTime(boolean value);

    boolean isDesignTime();
}
