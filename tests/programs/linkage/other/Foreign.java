package other;

/** Its method has the same name as one of its superclass, which it cannot see. */
public class Foreign extends lib.Local {
    public String who() {
        return "Foreign";
    }
}
