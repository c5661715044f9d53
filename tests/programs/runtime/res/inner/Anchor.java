package res.inner;

/** A class whose package relative resource names start from. */
public class Anchor {}
