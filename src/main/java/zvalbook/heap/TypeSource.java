package zvalbook.heap;

/** A typed property, as far as the heap knows one: something that constrains the references stored in it. */
public interface TypeSource {}
