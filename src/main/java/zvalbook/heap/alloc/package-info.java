/** The arithmetic of the Zend memory manager: bins, pages and chunks. It deals in addresses, and knows no value. */
package zvalbook.heap.alloc;
