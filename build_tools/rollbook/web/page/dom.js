/** Finding, reading and making elements. */

/**
 * @param {string} selector
 * @param {ParentNode | null} within
 * @returns {HTMLInputElement[]} Typed as the element that we use most properties of.
 */
export function all(selector, within = document) {
  return /** @type {HTMLInputElement[]} */ (Array.from(within?.querySelectorAll(selector) ?? []));
}

/**
 * @param {string} selector
 * @param {ParentNode | null} within
 * @returns {HTMLInputElement | null}
 */
export function one(selector, within = document) {
  return within?.querySelector(selector) ?? null;
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLInputElement | null}
 */
export function around(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {HTMLInputElement | null} control */
export function valueOf(control) {
  return control?.type === "checkbox" ? control.checked : control?.value ?? "";
}

/** @param {Element | null} control */
export function takesTyping(control) {
  return Boolean(control?.matches("[type=text], textarea"));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children Strings stay text.
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Listen on the whole document, so that listeners outlive instant navigation and redrawing.
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {string} selector
 * @param {(element: HTMLInputElement, event: DocumentEventMap[Type]) => void} listener
 */
export function on(type, selector, listener) {
  document.addEventListener(type, (event) => {
    const element = around(event.target, selector);
    if (element) listener(element, event);
  });
}

/** Resolves just after the next frame, or soon anyway, since a hidden tab has no frames. */
export function painted() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 50);
  });
}
